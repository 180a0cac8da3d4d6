// The judge has JavaFX's Pair in scope, and a plain JDK does not.
package javafx.util;

import java.util.AbstractMap;

@SuppressWarnings("serial")
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  public Pair(K key, V value) {
    super(key, value);
  }
}

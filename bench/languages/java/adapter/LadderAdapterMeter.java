// Measures the memory of a Java solution.

import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;

final class LadderAdapterMeter {
  private static final boolean IS_ON = "meter".equals(System.getenv("LADDER_PURPOSE"));
  private static final int ENOUGH_COLLECTIONS = 30; // For one to fall near the peak.

  /** What the solution's setup left allocated. */
  private static long loadedBytes;

  static void setUp(LadderAdapter.Work setup) throws Exception {
    long before = IS_ON ? settledBytes() : 0;
    setup.run();
    if (IS_ON) loadedBytes += liveBytes() - before;
  }

  /**
   * A JVM knows what is live only after a collection, so another thread collects again and again.
   * Work that is over too soon for that is repeated.
   */
  static String memoryDuring(LadderAdapter.Work work) throws Exception {
    AtomicLong peak = new AtomicLong();
    AtomicLong collections = new AtomicLong();
    Thread collector = new Thread(() -> {
      while (!Thread.interrupted()) {
        long start = System.nanoTime();
        peak.accumulateAndGet(liveBytes(), Math::max);
        collections.incrementAndGet();
        LockSupport.parkNanos((System.nanoTime() - start) / 3);
      }
    });
    long before = settledBytes() - loadedBytes;
    collector.start();
    while (collections.get() < ENOUGH_COLLECTIONS) work.run();
    collector.interrupt();
    collector.join();
    long held = liveBytes();
    return "bytes=" + (held - before) + " peak_bytes=" + (peak.get() - before);
  }

  /** The first reading loads the classes that it needs, which take memory themselves. */
  private static long settledBytes() {
    liveBytes();
    return liveBytes();
  }

  private static long liveBytes() {
    System.gc();
    long bytes = 0;
    for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
      if (pool.getType() == MemoryType.HEAP) bytes += pool.getCollectionUsage().getUsed();
    }
    for (BufferPoolMXBean pool : ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class)) {
      bytes += pool.getMemoryUsed();
    }
    return bytes;
  }
}

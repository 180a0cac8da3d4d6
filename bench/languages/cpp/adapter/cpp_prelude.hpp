// Goes above each file of a judge-style C++ solution: what the judge has in scope.
#pragma once

// The usual headers take half as long to read as all of them, so they are tried first.
#if defined(LADDER_EVERY_HEADER) && __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <chrono>
#include <climits>
#include <cmath>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif

using namespace std;  // NOLINT(google-build-using-namespace,google-global-names-in-headers)

// A driver is never run, and one with long lists of words takes minutes to compile. Nothing calls
// this function, so the compiler only reads it. The second try does without, for code that has
// something else of that name.
#if !defined(LADDER_EVERY_HEADER)
#define main(...) static inline ladder_unused_main(__VA_ARGS__)
#endif

// The queues that LeetCode gives JavaScript, which the build bundles into one file.
export { Deque } from "@datastructures-js/deque";
export {
  MaxPriorityQueue,
  MinPriorityQueue,
  PriorityQueue,
} from "@datastructures-js/priority-queue";
export { Queue } from "@datastructures-js/queue";

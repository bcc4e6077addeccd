/** Lets other requests in. It is a timer, since a quicker way to yield need not let the runtime look at its sockets. */
export function nextTurn(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

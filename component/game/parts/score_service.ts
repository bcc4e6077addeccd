export { RemoteBoards } from "../scores/remote_boards.ts";

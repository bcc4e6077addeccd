export { Courier } from "../controllers/courier.ts";
export { fetchTopTen } from "../scores/endpoint.ts";

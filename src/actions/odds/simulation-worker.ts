import { doJob, type Job } from "../../rules/odds/simulation/job.ts";

self.addEventListener("message", ({ data }: MessageEvent<Job>) => doJob(data, (news) => self.postMessage(news)));

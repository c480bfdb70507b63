import { offerToResume } from "../course/resume.js";

offerToResume();

// The lab's front page.

import { listReports } from "../lab/reports.js";

listReports();

// Brings in what the package needs and tsc does not write.
import { copyFileSync } from "node:fs";

copyFileSync("src/messages.d.ts", "types/messages.d.ts");
copyFileSync("../../LICENSE", "LICENSE");
copyFileSync("../../NOTICE", "NOTICE");

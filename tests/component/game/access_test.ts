// tests/sweeps/access.ts has the other sizes and themes.
import { axeTests } from "../../support/axe_tour.ts";
import { DESKTOP, PHONE } from "../../support/devices.ts";

axeTests([[PHONE, "dark"], [DESKTOP, "light"]]);

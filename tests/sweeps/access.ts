import { axeTests } from "../support/axe_tour.ts";
import { DESKTOP, PHONE, PHONE_ON_ITS_SIDE } from "../support/devices.ts";

axeTests([[PHONE, "light"], [PHONE_ON_ITS_SIDE, "dark"], [PHONE_ON_ITS_SIDE, "light"], [DESKTOP, "dark"]]);

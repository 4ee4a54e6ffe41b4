import type { LabId } from '../api/labs.ts';
import type { LinkState } from '../api/link.ts';

/** All the state of the page: what a link carries and a draft keeps. With no `step`, it shows the first difference. */
export interface Setup extends LinkState {
  lab: LabId;
}

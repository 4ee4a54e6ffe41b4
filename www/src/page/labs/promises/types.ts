import type { Reports } from '../../../api/labs.ts';
import type { Viewpoint } from '../view.ts';

export type PromisesReport = Reports['promises'];
export type PromisesAt = Viewpoint<PromisesReport>;

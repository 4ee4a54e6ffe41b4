// The page's entry. It is small, so that the engine can load beside the rest of the page and not after it.
import { comparing } from '../workbench/threads.ts';
import { openAt } from './opening.ts';

comparing.prepare(openAt(location.hash).then(({ setup }) => setup.lab));
void import('./app.ts');

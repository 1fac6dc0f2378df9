import { tokenInfo } from '@hsdk/diagnostics';
import { t } from '@hsdk/graph';
import { merge } from '../../../../packages/operators/dist/index.js';

try {
  merge(t.f64, -1);
} catch ({ token }) {
  console.log(tokenInfo(token).addOn);
}

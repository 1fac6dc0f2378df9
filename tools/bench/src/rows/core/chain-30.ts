import { longChain } from '../../workloads/long-chain.ts';

export default longChain(30);

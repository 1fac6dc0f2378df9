import { isTensorType, type PayloadType } from '@hsdk/graph';
import type { BuiltOperator } from '@hsdk/graph/backend';
import type { MemoryKind } from '@hsdk/tensor';

function memoryOf(type: PayloadType): MemoryKind {
  return (isTensorType(type) && type.spec.memory) || 'host';
}

/** The memory of an operator's ports, unless all of them are on the host. */
export function memoryNeededBy({ built }: { built: BuiltOperator }): MemoryKind | undefined {
  const ports = [...built.inputs, ...built.outputs];
  return ports.map(({ member }) => memoryOf(member.type)).find((memory) => memory !== 'host');
}

import type { AgentTool } from 'toolcards';
import { getOrder as absent } from '../../provider/examples/render-absent';
import absentCode from '../../provider/examples/render-absent?raw';
import { getOrder as framed } from '../../provider/examples/render-framed';
import framedCode from '../../provider/examples/render-framed?raw';
import { getOrder as nothing } from '../../provider/examples/render-nothing';
import nothingCode from '../../provider/examples/render-nothing?raw';
import { getOrder as throws } from '../../provider/examples/render-throws';
import throwsCode from '../../provider/examples/render-throws?raw';
import { getOrder as always } from './always';
import alwaysCode from './always?raw';
import { getOrder as hidden } from './hidden';
import hiddenCode from './hidden?raw';
import { getOrder as ownArguments } from './own-arguments';
import ownArgumentsCode from './own-arguments?raw';
import { getOrder as ownResult } from './own-result';
import ownResultCode from './own-result?raw';
import { getOrder as ownApproval } from './own-approval';
import ownApprovalCode from './own-approval?raw';
import { getOrder as suspends } from './suspends';
import suspendsCode from './suspends?raw';

export interface Render {
  label: string;
  tool: AgentTool;
  code: string;
}

export const RENDERS: Render[] = [
  { label: 'JSX when done, else null', tool: nothing, code: nothingCode },
  { label: 'Its own approval', tool: ownApproval, code: ownApprovalCode },
  { label: 'Always JSX', tool: always, code: alwaysCode },
  { label: 'Our frame, your body', tool: framed, code: framedCode },
  { label: 'Suspends when done', tool: suspends, code: suspendsCode },
  { label: 'Throws', tool: throws, code: throwsCode },
  { label: 'No render', tool: absent, code: absentCode },
  { label: 'renderArguments', tool: ownArguments, code: ownArgumentsCode },
  { label: 'renderResult', tool: ownResult, code: ownResultCode },
  { label: 'display: hidden', tool: hidden, code: hiddenCode },
];

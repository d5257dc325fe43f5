import { AT_WORK, WAITING } from '../components/calls';
import { Turn } from '../components/turn';

export default function Page() {
  return <Turn calls={[...AT_WORK, ...WAITING]} />;
}

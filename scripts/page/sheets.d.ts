// What the sheets read, beyond contract.d.ts. bot/internal/output/scene says what each means.

interface Answer { table?: string }
interface Block { squares?: Squares }
interface Row { mark?: string; meter?: Meter; button?: Button }
interface Meter { from: number; to: number }
interface Squares { columns?: string[]; lines?: Line[]; keys?: { name: string; cells: Cell[] }[] }
interface Line { name?: string; cells: Cell[] }

interface Cell {
  words?: string;
  aside?: string;
  paint?: number;
  left_paint?: number;
  shape?: 'disc' | 'ring' | 'slash';
  small?: boolean;
  struck?: boolean;
  red_dot?: boolean;
  blue_dot?: boolean;
}

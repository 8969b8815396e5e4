// What bot/internal/features/forms sends, and what the page sends back.

interface Block { form?: Form; groups?: TileGroup[] }

interface TileGroup { title: string; tiles: (Button & { summary: string })[] }

interface Form {
  fields: Field[];
  submit: Button;
  priced?: boolean;
  repeats?: boolean;
  words: FormWords;
}

type FormWords = Record<'more' | 'change' | 'working' | 'stop' | 'stopping' | 'choose' | 'nobody' | 'take_back' | 'plot', string>;

interface Field {
  name: string;
  label: string;
  control: 'words' | 'digits' | 'switch' | 'choice' | 'person' | 'hands';
  value: string;
  default?: string;
  needed?: boolean;
  folded?: boolean;
  range?: string;
  choices?: Choice[];
  hands?: PickedHand[];
}

interface Choice { value: string; label: string }
interface PickedHand { label: string; most: number; suited?: boolean; cards?: string[] }
interface Filled { name: string; value: string }
interface FormOutcome { answer: Answer; field?: string }

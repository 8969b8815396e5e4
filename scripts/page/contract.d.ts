// What the live page reads of the server's messages. bot/internal/features/live and bot/internal/output/scene say what each means.

type Colour = 'red' | 'blue' | 'green';

interface Update {
  now: number;
  words?: Words;
  wallet?: Wallet;
  results?: { public: Result; you: You }[];
  tables?: { public: Board | null; you: You }[];
}

interface Words { language: string; said: Record<string, string>; places: Record<PlaceName, Button>; shelves: Shelf[]; wallet: Button }
interface Wallet { name: string; balance: number; look?: Look }
interface Clock { ends: number; seconds: number }
interface Wager { spot?: string; amount: number }
interface Button { label: string; data: string; colour?: Colour; role?: string; shortcut?: string }
interface Control extends Button { note?: string; off?: boolean }
interface Result { slot: string; view?: string; at: number; scene: Scene; deck?: Back; stay?: 'passing' | 'lasting'; blocks?: Block[]; lines?: string[] }

interface Board {
  slot: string;
  view?: string;
  title: string;
  hidden?: boolean;
  busy?: boolean;
  revision: number;
  between?: boolean;
  scene: Scene;
  deck?: Back;
  blocks?: Block[];
  clock?: Clock;
  offers?: Offer[];
  links?: Button[];
}

interface Offer {
  name?: string;
  prefix: string;
  suffix?: string;
  spots?: (Spot & { id: string; opposes?: string })[];
  chips: number[];
  cover: number;
}

interface Slip {
  label: string;
  sign?: string;
  rooms: { least: number; most: number }[];
  funds: number;
  needs_main?: boolean;
  ready?: Wager[];
}

interface You {
  slot: string;
  seat: number;
  hands?: Hand[];
  net?: number;
  awaited?: boolean;
  moves?: Control[];
  clock?: Clock;
  unseen?: boolean;
  slips?: Slip[];
  no_bet?: string;
  stack?: number;
  wagers?: Wager[];
  queued?: number;
  actions?: Control[];
}

interface Answer {
  failed?: boolean;
  receipt?: boolean;
  view?: boolean;
  alert?: string;
  spans?: Span[];
  blocks?: Block[];
  picture?: string;
  buttons?: Button[][];
}

interface Scene {
  stage: string;
  game: string;
  mode?: string;
  round?: number;
  solo?: boolean;
  contest?: string;
  notes?: string[];
  house?: Hand[];
  seats?: Seat[];
  waiting?: Seat[];
  crowd?: Crowd;
  queue?: string[];
  queued?: number;
  cheers?: Cheer[];
  host?: { round: number; rounds?: number; asleep?: boolean; paused?: boolean };
  verdict?: string;
  spots?: Spot[];
  road?: Road;
  motto?: string;
  goal?: string;
  warning?: string;
  min_bet?: number;
  max_bet?: number;
  alone?: boolean;
  asked?: string;
  backs?: number;
  shoe_ended?: boolean;
}

interface Seat {
  name: string;
  hands?: Hand[];
  sides?: Hand[];
  role?: string;
  awaited?: boolean;
  net?: number;
  capped?: boolean;
  chips?: number;
  look?: Look;
}

interface Look { title?: string; colour?: number; back?: Back }
interface Back { ground: number; ink: number; emblem: string }
interface Cheer { name: string; words: string; mark?: string; rare?: boolean }

interface Hand {
  spot?: string;
  stake?: number;
  cards?: string;
  lead?: number;
  hidden?: number;
  suitless?: string;
  worth?: string;
  note?: string;
  sum?: string;
  why?: string;
  figure?: string;
  status?: string;
  out?: boolean;
  newest?: boolean;
  active?: boolean;
  net?: number;
}

interface Crowd { players: number; totals?: Hand[]; winners?: number; losers?: number }
interface Spot { name: string; colour: Colour; pays?: string; staked?: number; won?: boolean; side?: boolean }

interface Road {
  marks?: { x: number; y: number; c: Colour; i: string; t?: number; r?: boolean; b?: boolean }[];
  tally?: string;
}

interface Block {
  kind: 'heading' | 'banner' | 'note' | 'prose' | 'figures' | 'plaques' | 'list' | 'podium' | 'card-list' | 'cards' | 'deck' | 'discards'
    | 'chart' | 'looks' | 'felt' | 'subheading' | 'grid' | 'tiles' | 'tags' | 'offer' | 'form' | 'directory'
    | 'fairness' | 'steps' | 'countdown' | 'answered';
  words?: string;
  aside?: string;
  tone?: 'gold' | 'warning';
  name?: string;
  spans?: Span[];
  rows?: Row[];
  hands?: Hand[];
  tray?: Tray;
  bars?: number[];
}

interface Span { style: 'plain' | 'bold' | 'code' | 'block'; text: string }
interface Row {
  place?: number;
  no_medal?: boolean;
  name: string;
  detail?: string;
  value?: string;
  gain?: number;
  marked?: boolean;
  hands?: Hand[];
  look?: Look;
  notes?: string[];
}
interface Tray { cards: number; room: number; label: string; deck_label: string }

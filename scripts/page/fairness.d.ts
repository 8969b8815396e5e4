// What the page reads of a table's shuffles. bot/internal/output/scene/shuffles.go says what each means.

type Dealing = 'around' | 'whole' | 'shared';

interface Pledge { number: number; commitment: string; salt: string; mid_round?: boolean }
interface Proof { number: number; decks: number; seed: string; salt: string }

interface Shuffles {
  table: string;
  dealing?: Dealing;
  next?: Pledge;
  secret?: Pledge[];
  settled_in?: number;
  revealed?: Proof[];
}

interface Board { shuffles?: Shuffles }
interface Block { shuffles?: Shuffles }
interface Scene { shuffles?: Pledge[]; tournament?: { unlisted?: number; duplicate?: boolean } }

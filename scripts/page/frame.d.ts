// What the page's frame reads of the server's messages, and of the Telegram client.

type PlaceName = 'today' | 'tables' | 'odds' | 'train' | 'me';

interface Link extends Button { mark: string }
interface Shelf { title: string; links: Link[] }
interface Update { news?: boolean }
interface Block { mark?: string; buttons?: Button[]; urgency?: 'waiting' | 'passing' }

type TelegramListener = (type: string, data?: { is_visible?: boolean; top?: number; right?: number; bottom?: number; left?: number }) => void;

interface Window {
  TelegramWebviewProxy?: { postEvent(type: string, data: string): void };
  Telegram?: { WebView: { receiveEvent: TelegramListener } };
  TelegramGameProxy?: { receiveEvent: TelegramListener };
}

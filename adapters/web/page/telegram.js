// Speaks to the Telegram client that holds the page, without loading Telegram's script.

const SIDES = /** @type {const} */ (['top', 'right', 'bottom', 'left']);
/** The client has two insets: the device's, and within that the room that its own controls take. */
const INSETS = new Map([['safe_area_changed', 'device'], ['content_safe_area_changed', 'client']]);
const HAPTICS = {
  tap: { type: 'impact', impact_style: 'light' },
  turn: { type: 'impact', impact_style: 'heavy' },
  win: { type: 'notification', notification_type: 'success' },
  loss: { type: 'notification', notification_type: 'warning' },
  refusal: { type: 'notification', notification_type: 'error' },
};

let greeted = false;
let minimised = false;
/** @type {Map<string, string>} What the client was last told of each lasting setting. */
const settings = new Map();

/**
 * A client ignores an event that is newer than itself.
 * @param {string} eventType
 * @param {object} [eventData]
 */
function tell(eventType, eventData = {}) {
  if (!greeted) return;
  if (window.TelegramWebviewProxy) {
    window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (window.parent !== window) {
    // Telegram's web clients have several origins. The page's policy lets nobody else frame it.
    window.parent.postMessage(JSON.stringify({ eventType, eventData }), '*');
  }
}

/**
 * @param {string} eventType
 * @param {object} eventData
 */
function tellIfChanged(eventType, eventData) {
  if (settings.get(eventType) === JSON.stringify(eventData)) return;
  settings.set(eventType, JSON.stringify(eventData));
  tell(eventType, eventData);
}

/**
 * Phones, the desktop and the web clients each have their own way to reach the page.
 * @param {TelegramListener} receiveEvent
 */
function listen(receiveEvent) {
  window.Telegram = { WebView: { receiveEvent } };
  window.TelegramGameProxy = { receiveEvent };
  window.addEventListener('message', ({ source, data }) => {
    if (source !== window.parent) return;
    let event;
    try {
      event = JSON.parse(data);
    } catch {
      return;
    }
    receiveEvent(event?.eventType, event?.eventData);
  });
}

/** @param {{goBack: () => void, redraw: () => void}} page */
export function greetTelegram({ goBack, redraw }) {
  greeted = true;
  const root = document.documentElement;
  listen((type, data) => {
    if (type === 'back_button_pressed') goBack();
    if (type === 'visibility_changed') minimised = data?.is_visible === false;
    if (INSETS.has(type)) {
      for (const side of SIDES) root.style.setProperty(`--${INSETS.get(type)}-${side}`, `${Number(data?.[side]) || 0}px`);
    }
    redraw();
  });
  const color = getComputedStyle(root).getPropertyValue('--night').trim();
  tell('web_app_set_header_color', { color });
  tell('web_app_set_background_color', { color });
  tell('web_app_set_bottom_bar_color', { color });
  tell('web_app_ready');
  tell('web_app_expand');
  // Otherwise squeezing a card would drag the whole app down.
  tell('web_app_setup_swipe_behavior', { allow_vertical_swipe: false });
  tell('web_app_request_safe_area');
  tell('web_app_request_content_safe_area');
}

export function inTelegram() {
  return greeted;
}

/** Says that the client has put the page away, which document.hidden may not. */
export function isMinimised() {
  return minimised;
}

/** @param {boolean} shown Without the button, Android's own Back closes the app. */
export function showBackButton(shown) {
  tellIfChanged('web_app_setup_back_button', { is_visible: shown });
}

/** @param {boolean} needed */
export function confirmClosing(needed) {
  tellIfChanged('web_app_setup_closing_behavior', { need_confirmation: needed });
}

/** @param {keyof typeof HAPTICS} occasion */
export function buzz(occasion) {
  tell('web_app_trigger_haptic_feedback', HAPTICS[occasion]);
}

/** @param {string} url */
export function shareInTelegram(url) {
  tell('web_app_open_tg_link', { path_full: `/share/url?url=${encodeURIComponent(url)}` });
}

/** @param {string} link Is one of Telegram's own, which the client opens by itself. */
export function openInTelegram(link) {
  const { pathname, search } = new URL(link);
  tell('web_app_open_tg_link', { path_full: pathname + search });
}

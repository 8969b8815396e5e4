// Speaks to the Telegram client that holds the page, without loading Telegram's script.

/**
 * @param {string} eventType
 * @param {object} [eventData]
 */
function tell(eventType, eventData = {}) {
  if (window.TelegramWebviewProxy) {
    window.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (window.parent !== window) {
    // Telegram's web clients have several origins, and nothing here is secret.
    window.parent.postMessage(JSON.stringify({ eventType, eventData }), '*');
  }
}

export function greetTelegram() {
  tell('web_app_ready');
  tell('web_app_expand');
  // Otherwise squeezing a card would drag the whole app down.
  tell('web_app_setup_swipe_behavior', { allow_vertical_swipe: false });
}

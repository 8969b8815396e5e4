// What the dock reads besides. bot/internal/features/live says what each means.

interface Control { until?: number }
interface You { take_backs?: Record<string, string> }
interface Scene { lesson?: string[] }

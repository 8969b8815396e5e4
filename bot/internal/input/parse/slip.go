package parse

// Nearest returns the word that a typed one is most likely a slip for, or "". Of equally near words the first wins.
func Nearest(typed string, words []string) string {
	const (
		// Any word shorter than this is one slip from some other.
		shortest = 3
		// A word this long may have two slips, and a shorter one only one.
		long = 7
	)
	letters := []rune(typed)
	if len(letters) < shortest {
		return ""
	}
	var nearest string
	fewest := 2
	if len(letters) >= long {
		fewest = 3
	}
	for _, word := range words {
		if count := slips(letters, []rune(word), fewest); count < fewest {
			nearest, fewest = word, count
		}
	}
	return nearest
}

// slips counts the letters that were added, dropped, changed or swapped with a neighbour. It stops at a limit, since
// a typed word is compared with hundreds that are nothing like it.
func slips(a, b []rune, limit int) int {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	apart := max(len(a)-len(b), len(b)-len(a))
	if len(a) == 0 || len(b) == 0 || max(apart, 1) >= limit {
		return min(max(len(a), len(b)), limit)
	}
	rest := min(slips(a[1:], b, limit-1), slips(a, b[1:], limit-1), slips(a[1:], b[1:], limit-1))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		rest = min(rest, slips(a[2:], b[2:], limit-1))
	}
	return 1 + rest
}

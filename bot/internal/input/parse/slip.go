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
		if count := slips(letters, []rune(word)); count < fewest {
			nearest, fewest = word, count
		}
	}
	return nearest
}

// slips counts the letters that were added, dropped, changed or swapped with a neighbour.
func slips(a, b []rune) int {
	// least[i][j] is the count for the first i letters of a and the first j of b.
	least := make([][]int, len(a)+1)
	for i := range least {
		least[i] = make([]int, len(b)+1)
		for j := range least[i] {
			switch {
			case i == 0 || j == 0:
				least[i][j] = i + j
			case a[i-1] == b[j-1]:
				least[i][j] = least[i-1][j-1]
			default:
				least[i][j] = 1 + min(least[i-1][j], least[i][j-1], least[i-1][j-1])
			}
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				least[i][j] = min(least[i][j], least[i-2][j-2]+1)
			}
		}
	}
	return least[len(a)][len(b)]
}

package tournament

// People counts the entrants who are not computers.
func (t *Tournament) People() (count int) {
	for _, entrant := range t.Entrants {
		if !entrant.Player.IsComputer() {
			count++
		}
	}
	return count
}

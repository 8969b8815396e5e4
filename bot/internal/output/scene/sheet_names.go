package scene

// Names returns every place where the sheet may have a person's name.
func (s *Sheet) Names() []*string {
	names := []*string{&s.Owner}
	for at := range s.Rows {
		names = append(names, &s.Rows[at].Name)
	}
	return names
}

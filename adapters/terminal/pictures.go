package terminal

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// album is a folder of pictures whose names sort in the order in which they were shown.
type album struct {
	dir   string
	count int
}

// add saves a picture under the next name.
func (a *album) add(picture []byte) (path string, err error) {
	a.count++
	name := fmt.Sprintf("%03d.png", a.count)
	if a.count > 999 {
		// A letter sorts after every digit.
		name = fmt.Sprintf("z%07d.png", a.count)
	}
	path = filepath.Join(a.dir, name)
	return path, os.WriteFile(path, picture, 0o644)
}

// saveLoose saves a picture under a name that nothing else has.
func saveLoose(dir string, picture []byte) (path string, err error) {
	if dir != "" {
		if err := os.MkdirAll(dir, 0o700); err != nil {
			return "", err
		}
	}
	file, err := os.CreateTemp(dir, "croupier-*.png")
	if err != nil {
		return "", err
	}
	_, err = file.Write(picture)
	return file.Name(), errors.Join(err, file.Close())
}

// save returns the picture's path, or why it has none.
func (s *Screen) save(picture []byte) string {
	var path string
	var err error
	if s.album == nil {
		path, err = saveLoose(s.PictureDir, picture)
	} else {
		path, err = s.album.add(picture)
		// This is kept for takeSaved, because the bot would meet an error from Put by trying again.
		s.unsaved = cmp.Or(s.unsaved, err)
	}
	if err != nil {
		return err.Error()
	}
	s.saved = append(s.saved, path)
	return path
}

// takeSaved returns the paths of the pictures saved since it was last called. It fails if the album lacks one.
func (s *Screen) takeSaved() ([]string, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.unsaved != nil {
		return nil, fmt.Errorf("a picture could not be saved: %w", s.unsaved)
	}
	saved := s.saved
	s.saved = nil
	return saved, nil
}

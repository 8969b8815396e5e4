package text

import (
	"fmt"
	"io/fs"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"croupier/internal/markup"
)

// ReadMessages returns a language's messages as they are written.
func ReadMessages(tag string, sources ...fs.FS) (map[Key]string, error) {
	path := tag + "/messages.toml"
	files, err := readEach(sources, path)
	if err != nil {
		return nil, err
	}
	all := map[Key]string{}
	for _, file := range files {
		var written map[Key]string
		if err := toml.Unmarshal(file, &written); err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		for key, message := range written {
			if _, taken := all[key]; taken {
				return nil, fmt.Errorf("%s: %s is written twice", path, key)
			}
			all[key] = message
		}
	}
	return all, nil
}

// styles turns a message's marks into markup. That is done before any placeholder is filled, so a user's asterisks
// stay asterisks.
var styles = strings.NewReplacer("**", string(markup.Bold), "`", string(markup.Code))

func loadMessages(tag string, sources []fs.FS) (map[Key]template, error) {
	written, err := ReadMessages(tag, sources...)
	loaded := make(map[Key]template, len(written))
	for key, message := range written {
		loaded[key] = parseTemplate(styles.Replace(message))
	}
	return loaded, err
}

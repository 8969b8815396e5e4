package state

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"
	"strings"
)

// check refuses what would have one module's data taken for another's, or lost.
func (s *Schema) check() error {
	defaults := s.DefaultSettings()
	faults := []error{checkNames(s.communityShape), checkNames(withFeatures(defaults, defaults).whole.Type().Elem())}
	for at, kind := range s.Kinds {
		if kind.Personal && !strings.HasSuffix(kind.Prefix, "/") {
			faults = append(faults, fmt.Errorf("the personal prefix %q must end in a slash", kind.Prefix))
		}
		for _, earlier := range s.Kinds[:at] {
			if earlier.holds(kind.Prefix) || kind.holds(earlier.Prefix) {
				faults = append(faults, fmt.Errorf("the records %q and %q overlap", earlier.Prefix, kind.Prefix))
			}
		}
	}
	return errors.Join(faults...)
}

// checkNames refuses a shape in which two members have one name, since the encoder would silently drop both.
func checkNames(shape reflect.Type) error {
	seen := map[string]bool{}
	for part := range shape.Fields() {
		for _, name := range memberNames(part.Type.Elem()) {
			if seen[name] {
				return fmt.Errorf("the JSON name %q is stored twice", name)
			}
			seen[name] = true
		}
	}
	return nil
}

func memberNames(part reflect.Type) (names []string) {
	for field := range part.Fields() {
		switch name, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case field.Anonymous && name == "":
			names = append(names, memberNames(field.Type)...)
		case field.IsExported() && name != "-":
			names = append(names, cmp.Or(name, field.Name))
		}
	}
	return names
}

package arg

import (
	"cmp"
	"slices"

	"croupier/bot/internal/input/parse"
)

// Union returns the arguments of two lists. One that both have, in a group or not, fills both variables and shows no default.
func (l List) Union(more List) List {
	union := slices.Clone(l)
	for _, spec := range more {
		if own := union.flattened().where(spec.isNamesake); len(own) > 0 {
			union, spec = union.without(spec), spec.feeding(own[0])
		}
		union = append(union, spec)
	}
	return union
}

// Names returns those of the arguments, and of the members of their groups.
func (l List) Names() (names []string) {
	for _, spec := range l.flattened() {
		names = append(names, spec.Name)
	}
	return names
}

func (s Spec) isNamesake(other Spec) bool { return s.Name == other.Name }

func (l List) flattened() (all List) {
	for _, spec := range l {
		all = append(append(all, spec), spec.Members...)
	}
	return all
}

func (l List) without(dropped Spec) List {
	left := slices.DeleteFunc(slices.Clone(l), dropped.isNamesake)
	for i, spec := range left {
		left[i].Members = slices.DeleteFunc(slices.Clone(spec.Members), dropped.isNamesake)
	}
	return left
}

func (s Spec) feeding(other Spec) Spec {
	set := s.Set
	s.Set = func(r *parse.Reader, word parse.Word) error { return cmp.Or(set(r, word), other.Set(r, word)) }
	return s.Or(other.Keys...).WithoutDefault()
}

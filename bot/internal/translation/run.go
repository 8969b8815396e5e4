package translation

import (
	"fmt"
	"io"
	"slices"
)

// Run reports on one language, which it starts if it is new, or with no tag on all. If asked, it accepts them first.
func (d *Desk) Run(out io.Writer, typed string, accept bool) error {
	tags, err := d.Tags()
	if err != nil {
		return err
	}
	if typed != "" {
		tag, err := readTag(typed)
		if err != nil {
			return err
		}
		if !slices.Contains(tags, tag) {
			if accept {
				return fmt.Errorf("there is no language %s to accept; `make words TAG=%[1]s` starts it", tag)
			}
			if err := d.start(tag); err != nil {
				return err
			}
			fmt.Fprintln(out, "# Started", d.folder(tag))
		}
		tags = []string{tag}
	}
	for _, tag := range tags {
		if accept {
			if err := d.accept(tag); err != nil {
				return err
			}
		}
		report, err := d.Check(tag)
		if err != nil {
			return err
		}
		fmt.Fprint(out, "# ", report.Summary(), "\n", report.Work())
		// Someone who asks about every language is not translating one.
		if typed != "" && !accept {
			fmt.Fprint(out, report.advice())
		}
	}
	return nil
}

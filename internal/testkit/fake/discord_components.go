package fake

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The types of component.
const (
	rowType       = 1
	buttonType    = 2
	selectType    = 3
	textType      = 10
	galleryType   = 12
	containerType = 17
)

// component has the fields of every type.
type component struct {
	Type, Style                      int
	Content, Label, Placeholder, URL string
	CustomID                         string `json:"custom_id"`
	Components                       []component
	Options                          []struct{ Label, Value string }
	Items                            []struct{ Media struct{ URL string } }
}

// topLevel stands for the parent of a component that has none.
const topLevel = 0

// childTypes holds what each type of component may contain.
var childTypes = map[int][]int{
	topLevel:      {containerType, rowType, textType, galleryType},
	containerType: {rowType, textType, galleryType},
	rowType:       {buttonType, selectType},
}

const linkStyle = 5

var styleColours = map[int]string{1: "blue", 2: "", 3: "green", 4: "red"}

// layout gathers what a message's components show.
type layout struct {
	texts     []string
	buttons   []Button
	showsFile bool
	menus     map[string]string
	customIDs []string
	count     int
}

func (l *layout) read(body *discordBody) error {
	err := l.readChildren(component{Type: topLevel, Components: body.Components}, body.filename)
	switch length := units(strings.Join(l.texts, "")); {
	case err != nil:
		return err
	case l.count > 40:
		return fmt.Errorf("the message has %d components", l.count)
	case length > 4000:
		return fmt.Errorf("the message has %d characters", length)
	default:
		return nil
	}
}

func (l *layout) readChildren(parent component, filename string) error {
	children := parent.Components
	if len(children) == 0 || parent.Type == rowType && len(children) > 5 {
		return fmt.Errorf("a component of type %d holds %d others", parent.Type, len(children))
	}
	for _, child := range children {
		if !slices.Contains(childTypes[parent.Type], child.Type) || child.Type == selectType && len(children) > 1 {
			return fmt.Errorf("a component of type %d does not fit in one of type %d", child.Type, parent.Type)
		}
		if err := l.readOne(child, filename); err != nil {
			return err
		}
	}
	return nil
}

func (l *layout) readOne(c component, filename string) error {
	l.count++
	switch c.Type {
	case textType:
		if strings.TrimSpace(c.Content) == "" {
			return errors.New("a text is empty")
		}
		l.texts = append(l.texts, c.Content)
		return nil
	case galleryType:
		if filename == "" || len(c.Items) != 1 || c.Items[0].Media.URL != "attachment://"+filename {
			return fmt.Errorf("a gallery shows %+v, and the file is %q", c.Items, filename)
		}
		l.showsFile = true
		return nil
	case buttonType:
		if c.Style == linkStyle {
			return l.readLink(c)
		}
		return errors.Join(l.claim(c.CustomID), l.readButton(c))
	case selectType:
		return errors.Join(l.claim(c.CustomID), l.readMenu(c))
	default:
		return l.readChildren(c, filename)
	}
}

func within(text string, most int) bool { return text != "" && units(text) <= most }

func (l *layout) claim(customID string) error {
	if !within(customID, 100) || slices.Contains(l.customIDs, customID) {
		return fmt.Errorf("the custom id %q is empty, too long or taken", customID)
	}
	l.customIDs = append(l.customIDs, customID)
	return nil
}

func (l *layout) readButton(c component) error {
	colour, known := styleColours[c.Style]
	if !known || !within(c.Label, 80) || c.URL != "" {
		return fmt.Errorf("the button %+v is invalid", c)
	}
	l.buttons = append(l.buttons, Button{Label: c.Label, Data: c.CustomID, Colour: colour})
	return nil
}

func (l *layout) readLink(c component) error {
	if !within(c.Label, 80) || !within(c.URL, 512) || !strings.HasPrefix(c.URL, "http") || c.CustomID != "" {
		return fmt.Errorf("the link %+v is invalid", c)
	}
	l.buttons = append(l.buttons, Button{Label: c.Label, URL: c.URL})
	return nil
}

func (l *layout) readMenu(c component) error {
	if len(c.Options) == 0 || len(c.Options) > 25 || units(c.Placeholder) > 150 {
		return fmt.Errorf("the menu %+v is invalid", c)
	}
	for _, option := range c.Options {
		if !within(option.Label, 100) || !within(option.Value, 100) || l.menus[option.Value] == c.CustomID {
			return fmt.Errorf("the menu's option %+v is invalid", option)
		}
		l.menus[option.Value] = c.CustomID
		l.buttons = append(l.buttons, Button{Label: option.Label, Data: option.Value, Menu: true})
	}
	return nil
}

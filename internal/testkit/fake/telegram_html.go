package fake

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var (
	username = regexp.MustCompile(`(^|\W)@\w{4,}`)
	// address takes any two letters for a top-level domain, where Telegram has a list.
	address    = regexp.MustCompile(`[\pL\pN]\.\pL{2,}|\b\d{1,3}(\.\d{1,3}){3}\b|\w://\w`)
	userLink   = regexp.MustCompile(`tg://user\?id=(\d+)`)
	userAnchor = regexp.MustCompile(`<a href="` + userLink.String())
	timeFormat = regexp.MustCompile(`^(r|w?[dD]?[tT]?)$`)
)

// readHTML returns the text that a client shows and the times that it counts down to.
// It objects to anything outside code that would ping someone or become a link.
func readHTML(html string) (shown string, countdowns []time.Time, err error) {
	// Telegram looks for links after parsing, so one may run across a tag.
	var text, linkable strings.Builder
	inCode := false
	tokens := xml.NewDecoder(strings.NewReader(html))
	for {
		token, err := tokens.Token()
		if errors.Is(err, io.EOF) {
			return text.String(), countdowns, findLink(linkable.String())
		}
		switch token := token.(type) {
		case nil:
			return "", nil, err
		case xml.StartElement:
			switch token.Name.Local {
			case "b":
			case "a":
				if len(token.Attr) != 1 || !userLink.MatchString(token.Attr[0].Value) {
					return "", nil, errors.New("a link is to something other than a user")
				}
			case "code", "pre":
				inCode = true
				linkable.WriteString(" ")
			case "tg-time":
				deadline, relative, err := readTime(token)
				if err != nil {
					return "", nil, err
				}
				if relative {
					countdowns = append(countdowns, deadline)
				}
			default:
				return "", nil, errors.New("unsupported tag " + token.Name.Local)
			}
		case xml.EndElement:
			inCode = false
		case xml.CharData:
			text.Write(token)
			if !inCode {
				linkable.Write(token)
			}
		}
	}
}

// readPings returns the users whom some HTML links to. Telegram notifies only the first five.
func readPings(html string) (ids []int64) {
	for _, link := range userAnchor.FindAllStringSubmatch(html, 5) {
		id, _ := strconv.ParseInt(link[1], 10, 64)
		ids = append(ids, id)
	}
	return ids
}

func findLink(text string) error {
	if found := username.FindString(text); found != "" {
		return fmt.Errorf("%q would ping someone", found)
	}
	if found := address.FindString(text); found != "" {
		return fmt.Errorf("%q would become a link", found)
	}
	return nil
}

func readTime(tag xml.StartElement) (at time.Time, relative bool, err error) {
	var unix, format string
	for _, attribute := range tag.Attr {
		switch attribute.Name.Local {
		case "unix":
			unix = attribute.Value
		case "format":
			format = attribute.Value
		}
	}
	seconds, err := strconv.ParseInt(unix, 10, 64)
	if err != nil || !timeFormat.MatchString(format) {
		return time.Time{}, false, fmt.Errorf("invalid time %q or format %q", unix, format)
	}
	return time.Unix(seconds, 0), format == "r", nil
}

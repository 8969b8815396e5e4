package config

import (
	"cmp"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"path"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"
)

// A setter checks a value and stores it in a field. Its error is the rest of a sentence that starts with the
// variable's name, and leaves the value out.
type setter func(value string) error

var (
	tokenPattern  = regexp.MustCompile(`^[\w.:-]+$`)
	secretPattern = regexp.MustCompile(`^[\w-]{1,256}$`)
	shardsPattern = regexp.MustCompile(`^(\d{1,4})(?:-(\d{1,4}))?/(\d{1,4})$`)
)

func anyText(field *string) setter {
	return func(value string) error {
		*field = value
		return nil
	}
}

func checkedText(field *string, valid func(string) bool, problem string) setter {
	return func(value string) error {
		if !valid(value) {
			return errors.New(problem)
		}
		*field = value
		return nil
	}
}

func onOrOff(field *bool) setter {
	return func(value string) error {
		switch strings.ToLower(value) {
		case "on", "yes", "true", "1":
			*field = true
		case "off", "no", "false", "0":
			*field = false
		default:
			return errors.New("must be on or off")
		}
		return nil
	}
}

func contact(field *string) setter {
	fits := func(value string) bool { return utf8.RuneCountInString(value) <= 200 }
	return checkedText(field, fits, "may have up to 200 characters")
}

// link takes an address that both platforms allow on a button.
func link(field *string) setter {
	valid := func(address string) bool {
		return isWebAddress(address) && len(address) <= 512 && !strings.Contains(address, " ")
	}
	return checkedText(field, valid, "must start with https:// and a host, and have up to 512 characters and no space")
}

func token(field *string) setter {
	return checkedText(field, tokenPattern.MatchString, "has a space or another character that no token has")
}

// discordToken also takes the token as it is written in an Authorization header.
func discordToken(field *string) setter {
	set := token(field)
	return func(value string) error { return set(strings.TrimPrefix(value, "Bot ")) }
}

func webhookSecret(field *string) setter {
	return checkedText(field, secretPattern.MatchString, "may have up to 256 letters, digits, _ and -")
}

func webhookURL(field *string) setter {
	return checkedText(field, isWebAddress, "must start with https:// and a host")
}

// baseURL drops a final slash, because paths are added to the value.
func baseURL(field *string) setter {
	set := checkedText(field, isWebAddress, "must start with http:// or https:// and a host")
	return func(value string) error { return set(strings.TrimRight(value, "/")) }
}

// pageURL adds /web/ to an address that lacks it.
func pageURL(field *string) setter {
	// Discord takes 512 characters in a link, and a personal token may need the rest.
	const longest = 120
	return func(value string) error {
		parsed, err := url.Parse(value)
		switch {
		case err != nil || !isWebAddress(value) || parsed.Scheme != "https" && !isLoopback(parsed.Hostname()):
			return errors.New("must start with https:// and a host, or with http:// for localhost")
		case parsed.User != nil || strings.ContainsAny(value, "?#"):
			return errors.New("must have no password, query or fragment")
		case len(parsed.String()) > longest:
			return fmt.Errorf("may have up to %d characters", longest)
		}
		if path.Base(parsed.Path) != "web" {
			parsed = parsed.JoinPath("web")
		}
		*field = strings.TrimRight(parsed.String(), "/") + "/"
		return nil
	}
}

func isLoopback(host string) bool { return host == "localhost" || net.ParseIP(host).IsLoopback() }

func isWebAddress(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && (parsed.Scheme == "http" || parsed.Scheme == "https") && parsed.Host != ""
}

func hostAndPort(field *string) setter {
	valid := func(address string) bool {
		_, _, err := net.SplitHostPort(address)
		return err == nil
	}
	return checkedText(field, valid, "must be host:port, such as "+defaultListen)
}

func logLevel(field *slog.Level) setter {
	return func(value string) error {
		if field.UnmarshalText([]byte(value)) != nil {
			return errors.New("must be debug, info, warn or error")
		}
		return nil
	}
}

func publicKey(field *ed25519.PublicKey) setter {
	return func(value string) error {
		key, err := hex.DecodeString(value)
		if err != nil || len(key) != ed25519.PublicKeySize {
			return errors.New("must be the 64 hex digits shown in the Developer Portal")
		}
		*field = key
		return nil
	}
}

func shards(field *Shards) setter {
	return func(value string) error {
		problem := errors.New("must be like 0-3/8 or 2/4, counting from 0")
		parts := shardsPattern.FindStringSubmatch(value)
		if parts == nil {
			return problem
		}
		// The pattern lets only short numbers through.
		first, _ := strconv.Atoi(parts[1])
		last, _ := strconv.Atoi(cmp.Or(parts[2], parts[1]))
		total, _ := strconv.Atoi(parts[3])
		if first > last || last >= total {
			return problem
		}
		*field = Shards{First: first, Last: last, Total: total}
		return nil
	}
}

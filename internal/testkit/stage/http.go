package stage

import (
	"io"
	"net/http"
	"strings"
)

// URL returns the address of one of the server's routes.
func (s *Stage) URL(path string) string { return "http://" + s.Server.Address() + path }

// Status expects a GET to be answered with a status and some text.
func (s *Stage) Status(path string, status int, text string) {
	s.Helper()
	request, err := http.NewRequestWithContext(s.Context(), http.MethodGet, s.URL(path), nil)
	if err != nil {
		s.Fatal(err)
	}
	s.Answers(request, status, text)
}

// Answers expects a request to be answered with a status and some text.
func (s *Stage) Answers(request *http.Request, status int, text string) {
	s.Helper()
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		s.Fatal(err)
	}
	defer response.Body.Close()
	body, _ := io.ReadAll(response.Body) // A body that is cut short lacks the text.
	if response.StatusCode != status || !strings.Contains(string(body), text) {
		s.Errorf("%s: %d %s; want %d %s", request.URL.Path, response.StatusCode, body, status, text)
	}
}

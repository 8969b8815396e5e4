package process_test

import (
	"errors"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"croupier/bot/internal/process"
)

func newProcess() *process.Process { return process.New(time.Now, slog.New(slog.DiscardHandler), nil) }

func succeed() error { return nil }

func TestAPoolBoundsEachOwnerAndAllOfThem(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := newProcess()
		pool := p.NewPool(2, 4, 2)
		release, started := make(chan struct{}), make(chan string, 8)
		var waits []int
		submit := func(owner string) error {
			defer synctest.Wait()
			work := func() error {
				started <- owner
				<-release
				return nil
			}
			return pool.Submit(process.Piece{Owner: owner, Accepted: func(ahead int) { waits = append(waits, ahead) }, Work: work, Then: succeed})
		}
		if err := errors.Join(submit("ann"), submit("ann")); err != nil {
			t.Fatal(err)
		}
		if err := submit("ann"); !errors.Is(err, process.ErrShareUsed) {
			t.Errorf("ann's third piece got %v", err)
		}
		if err := errors.Join(submit("bob"), submit("cat")); err != nil {
			t.Fatal(err)
		}
		if err := submit("dan"); err == nil || errors.Is(err, process.ErrShareUsed) {
			t.Errorf("a full pool said %v", err)
		}
		if running := []string{<-started, <-started}; len(started) != 0 || !slices.Equal(running, []string{"ann", "bob"}) {
			t.Errorf("%v and %d more are running", running, len(started))
		}
		if !slices.Equal(waits, []int{0, 0, 1, 2}) {
			t.Errorf("the pieces were told of %v ahead", waits)
		}
		close(release)
		p.Wait()
		if len(started) != 2 {
			t.Errorf("%d of the 2 that waited ran", len(started))
		}
	})
}

func TestAPieceThatPanicsFailsAndFreesItsOwner(t *testing.T) {
	p := newProcess()
	pool := p.NewPool(1, 1, 1)
	for range 2 {
		var fault error
		err := pool.Submit(process.Piece{
			Work:   func() error { panic("a bug") },
			Then:   func() error { return errors.New("carried on") },
			Failed: func(err error) { fault = err },
		})
		p.Wait()
		if err != nil || fault == nil || !strings.Contains(fault.Error(), "a bug") {
			t.Fatalf("refused with %v, failed with %v", err, fault)
		}
	}
}

package terminal

import (
	"bufio"
	"io"
	"sync"
)

const (
	ctrlC = 0x03
	// typeAhead is how many bytes may be typed during a simulation before a Ctrl-C behind them has to wait.
	typeAhead = 1 << 16
)

// Interrupter stops the line that a Prompt is carrying out. Its zero value is ready to use.
type Interrupter struct {
	mu sync.Mutex
	// running is nil while there is nothing to stop.
	running chan struct{}
}

// begin returns the channel that the next Interrupt closes.
func (i *Interrupter) begin() <-chan struct{} {
	i.mu.Lock()
	defer i.mu.Unlock()
	i.running = make(chan struct{})
	return i.running
}

// Interrupt stops the line that is running, and reports whether there was one.
func (i *Interrupter) Interrupt() bool {
	i.mu.Lock()
	defer i.mu.Unlock()
	if i.running == nil {
		return false
	}
	close(i.running)
	i.running = nil
	return true
}

// Watch passes on the keys of a terminal in raw mode, but for a Ctrl-C that stops something.
// It reads all the while, since the line editor reads only when the prompt is idle.
func (i *Interrupter) Watch(keyboard io.Reader) io.Reader {
	queue := &keyQueue{keys: make(chan byte, typeAhead)}
	go func() {
		defer close(queue.keys)
		typed := bufio.NewReader(keyboard)
		for {
			key, err := typed.ReadByte()
			if err != nil {
				queue.end = err
				return
			}
			if key != ctrlC || !i.Interrupt() {
				queue.keys <- key
			}
		}
	}()
	return queue
}

// keyQueue holds the keys that have been typed and not yet read.
type keyQueue struct {
	keys chan byte
	// end is set before keys is closed.
	end error
}

func (q *keyQueue) Read(into []byte) (int, error) {
	if len(into) == 0 {
		return 0, nil
	}
	key, open := <-q.keys
	if !open {
		return 0, q.end
	}
	into[0] = key
	return 1, nil
}

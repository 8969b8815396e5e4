package state

// Hook is what a module does on hearing of an event. An event is a struct, declared by the package that fires it.
type Hook interface{ isHook() }

type hook[Event any] func(*Tx, Event)

func (hook[Event]) isHook() {}

// On returns a hook that runs inside the transaction of each event of a type. It reports a fault with Tx.Fail.
func On[Event any](run func(*Tx, Event)) Hook { return hook[Event](run) }

// Fire runs an event's hooks, in the order of their modules.
func Fire[Event any](tx *Tx, event Event) {
	for _, each := range tx.Hooks {
		if run, hears := each.(hook[Event]); hears {
			run(tx, event)
		}
	}
}

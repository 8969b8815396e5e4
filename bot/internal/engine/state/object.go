package state

import (
	"io"
	"reflect"
	"strconv"

	fastjson "github.com/go-json-experiment/json"
	jsonv1 "github.com/go-json-experiment/json/v1"
)

// oneObject is several structs, each with an owner of its own, whose members are stored in one JSON object.
type oneObject struct{ whole reflect.Value }

// shapeOf returns a struct type that embeds some pointers to structs.
func shapeOf(parts []reflect.Value) reflect.Type {
	var fields []reflect.StructField
	for at, part := range parts {
		fields = append(fields, reflect.StructField{Name: "Part" + strconv.Itoa(at), Type: part.Type(), Tag: `json:",embed"`})
	}
	return reflect.StructOf(fields)
}

// join puts pointers together, in their shape.
func join(shape reflect.Type, parts []reflect.Value) oneObject {
	whole := reflect.New(shape)
	for at, part := range parts {
		whole.Elem().Field(at).Set(part)
	}
	return oneObject{whole}
}

func (o oneObject) write(out io.Writer) error {
	return fastjson.MarshalWrite(out, o.whole.Interface(), jsonv1.DefaultOptionsV1())
}

func (o oneObject) unmarshal(body []byte) error { return Unmarshal(body, o.whole.Interface()) }

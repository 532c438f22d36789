package persistence

import (
	"bytes"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
)

// A patch turns one JSON value into another, and holds only what differs:
//
//	[VALUE]       becomes VALUE
//	[]            is removed
//	{"KEY": ...}  has a patch for each member that changes; an array's keys are its indexes
//
// Nil stands for a value that is not there, and for a patch that changes nothing.

var errMismatch = errors.New("a step does not fit what it is to change")

// member is one part of an object or an array. Its key is in quotes.
type member struct {
	key   string
	value []byte
}

func isCompound(value []byte) bool { return len(value) > 1 && (value[0] == '{' || value[0] == '[') }

// splitMembers lists the members of an object or an array, without decoding them.
func splitMembers(text []byte) []member {
	var members []member
	var key string
	depth, start := 0, 1
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '"':
			for i++; i < len(text) && text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '{', '[':
			depth++
		case ':':
			if depth == 1 {
				key = string(bytes.TrimSpace(text[start:i]))
				start = i + 1
			}
		case ',', '}', ']':
			if depth == 1 {
				if text[0] == '[' {
					key = indexKey(len(members))
				}
				if value := bytes.TrimSpace(text[start:i]); len(value) > 0 {
					members = append(members, member{key, value})
				}
				start = i + 1
			}
			if text[i] != ',' {
				depth--
			}
		}
	}
	return members
}

func indexKey(i int) string { return `"` + strconv.Itoa(i) + `"` }

// joinMembers is the reverse of splitMembers. kind is the opening bracket.
func joinMembers(kind byte, members []member) []byte {
	text := []byte{kind}
	for i, m := range members {
		if i > 0 {
			text = append(text, ',')
		}
		if kind == '{' {
			text = append(append(text, m.key...), ':')
		}
		text = append(text, m.value...)
	}
	if kind == '{' {
		return append(text, '}')
	}
	return append(text, ']')
}

// findMember finds a key, trying first where it most likely is. It gives -1 for none.
func findMember(members []member, key string, likely int) int {
	if likely < len(members) && members[likely].key == key {
		return likely
	}
	return slices.IndexFunc(members, func(m member) bool { return m.key == key })
}

// diff makes the patch from one value to another.
func diff(from, to []byte) []byte {
	if bytes.Equal(from, to) {
		return nil
	}
	if isCompound(from) && isCompound(to) && from[0] == to[0] {
		if patch := diffMembers(splitMembers(from), splitMembers(to)); len(patch) < len(to)+len("[]") {
			return patch
		}
	}
	return slices.Concat([]byte("["), to, []byte("]"))
}

func diffMembers(from, to []member) []byte {
	var changes []member
	for i, m := range to {
		var old []byte
		if j := findMember(from, m.key, i); j >= 0 {
			old = from[j].value
		}
		if patch := diff(old, m.value); patch != nil {
			changes = append(changes, member{m.key, patch})
		}
	}
	for i, m := range from {
		if findMember(to, m.key, i) < 0 {
			changes = append(changes, member{m.key, []byte("[]")})
		}
	}
	if changes == nil {
		return nil
	}
	return joinMembers('{', changes)
}

func applyPatch(value []byte, patch json.RawMessage) ([]byte, error) {
	switch {
	case !isCompound(patch):
		return nil, errMismatch
	case patch[0] == '[':
		next := bytes.TrimSpace(patch[1 : len(patch)-1])
		if len(next) > 0 {
			return next, nil
		}
		if value == nil {
			return nil, errMismatch
		}
		return nil, nil
	case !isCompound(value):
		return nil, errMismatch
	}
	members := splitMembers(value)
	for _, change := range splitMembers(patch) {
		i := findMember(members, change.key, 0)
		if i < 0 {
			i = len(members)
			if value[0] == '[' && change.key != indexKey(i) {
				return nil, errMismatch
			}
			members = append(members, member{key: change.key})
		}
		var err error
		members[i].value, err = applyPatch(members[i].value, change.value)
		if err != nil {
			return nil, err
		}
	}
	return joinMembers(value[0], slices.DeleteFunc(members, func(m member) bool { return m.value == nil })), nil
}

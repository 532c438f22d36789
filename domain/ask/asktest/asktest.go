// Package asktest gives tests their dice. A test writes each reply with the question that it answers, as in
// "attack=19" or "damage=3 4". The part before the last "=" must be in the question's title, in any letter case.
package asktest

import (
	"strings"
	"testing"

	"muster/domain/ask"
)

// Script is a script of the replies' faces. It fails the test if a face goes to a question that it was not meant for.
func Script(t testing.TB, replies ...string) *ask.Script {
	t.Helper()
	script := new(ask.Script)
	var meantFor []string
	for _, reply := range replies {
		name, faces := split(t, reply)
		for face := range strings.FieldsSeq(faces) {
			script.Faces = append(script.Faces, face)
			meantFor = append(meantFor, name)
		}
	}
	script.OnFace = func(q ask.Question) {
		t.Helper()
		expect(t, q, meantFor[0])
		meantFor = meantFor[1:]
	}
	return script
}

// Reply answers an open question. It fails the test if the reply was meant for another.
func Reply(t testing.TB, q ask.Question, reply string) ask.Replies {
	t.Helper()
	name, answer := split(t, reply)
	expect(t, q, name)
	return ask.Replies{q.Key: answer}
}

func split(t testing.TB, reply string) (name, answer string) {
	t.Helper()
	at := strings.LastIndex(reply, "=")
	if at < 1 {
		t.Fatalf("the reply %q does not name its question", reply)
	}
	return reply[:at], reply[at+1:]
}

func expect(t testing.TB, q ask.Question, name string) {
	t.Helper()
	if !strings.Contains(strings.ToLower(q.Title()), strings.ToLower(name)) {
		t.Fatalf("the reply for %q went to the question %q", name, q.Title())
	}
}

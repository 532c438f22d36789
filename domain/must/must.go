// Package must holds the assertions that all tests share. Each stops its test if it does not hold.
package must

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// Succeed requires that there was no error.
func Succeed(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Fail requires an error of a certain kind, as errors.Is tells kinds apart.
func Fail(t testing.TB, err, kind error) {
	t.Helper()
	if !errors.Is(err, kind) {
		t.Fatalf("got the error %v, want one of the kind %q", err, kind)
	}
}

// Tell requires an error whose message has each phrase. It is for tests of what the GM is told, such as a line number.
func Tell(t testing.TB, err error, phrases ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("got no error, want one that says %q", phrases)
	}
	Contain(t, err.Error(), phrases...)
}

// Equal requires two values to be deeply equal. An empty list or map equals a nil one.
func Equal[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if reflect.DeepEqual(got, want) {
		return
	}
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmp.Exporter(func(reflect.Type) bool { return true })); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

// Hold requires a claim to be true.
func Hold(t testing.TB, claim string, holds bool) {
	t.Helper()
	if !holds {
		t.Fatalf("it is not so that %s", claim)
	}
}

// Contain requires a text to have each phrase.
func Contain(t testing.TB, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(text, phrase) {
			t.Fatalf("%q is not in:\n%s", phrase, text)
		}
	}
}

// Lack requires a text to have none of the phrases.
func Lack(t testing.TB, text string, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if strings.Contains(text, phrase) {
			t.Fatalf("%q is in:\n%s", phrase, text)
		}
	}
}

// Have gives the value of a call that a test takes for granted, such as loading the standard rules. It panics on an error.
func Have[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// SameJSON requires that two values would be stored alike. It is much quicker than Equal for large ones.
func SameJSON[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(string(Have(json.Marshal(want))), string(Have(json.Marshal(got)))); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

package entity

import (
	"strings"
	"testing"
)

func TestNamesAreFoundInAnyCaseAndNearMissesGetASuggestion(t *testing.T) {
	names := []string{"Tobren Vask", "Дружина", "O’Hara", "Éowyn"}
	find := func(name string) (string, error) { return Find("character", name, names, Tidy) }
	for typed, want := range map[string]string{"tobren\t VASK": "Tobren Vask", "ДРУЖИНА": "Дружина", "o'hara": "O’Hara", "E\u0301owyn": "Éowyn"} {
		if got, err := find(typed); err != nil || got != want {
			t.Errorf("%q found %q, %v; want %q", typed, got, err, want)
		}
	}
	for typed, want := range map[string]string{
		"Tobrin Vask": `there is no character called "Tobrin Vask": did you mean "Tobren Vask"?`,
		"vask":        `there is no character called "vask": did you mean "Tobren Vask"?`,
		"Gandalf":     `there is no character called "Gandalf"`,
	} {
		if _, err := find(typed); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestANameIsNeitherBlankNorOverlong(t *testing.T) {
	for name, good := range map[string]bool{"": false, strings.Repeat("я", maxName): true, strings.Repeat("a", maxName+1): false} {
		if err := CheckName("an army", name); (err == nil) != good {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestATakenNameGetsTheFirstFreeNumber(t *testing.T) {
	long := strings.Repeat("x", maxName)
	taken := []string{"Orc", "orc 2", "Orc 4", long}
	for name, want := range map[string]string{"Elf": "Elf", "Orc": "Orc 3", "Orc 4": "Orc 3", long: long[2:] + " 2"} {
		if got := Numbered(name, taken); got != want {
			t.Errorf("Numbered(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]int{"1,200": 1200, "1 200": 1200, "+3": 3, " −2 ": -2, "0": 0} {
		if got, err := ReadNumber(text); err != nil || got != want {
			t.Errorf("%q = %d, %v; want %d", text, got, err, want)
		}
	}
	for text, want := range map[string]string{"": "is needed", "1,5": "not a whole number", "2.5": "not a whole number", "99999999999999999999": "too large"} {
		if _, err := ReadNumber(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

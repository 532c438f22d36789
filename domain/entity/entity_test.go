package entity

import (
	"strings"
	"testing"

	"muster/domain/must"
)

func TestNamesAreFoundInAnyCaseAndNearMissesGetASuggestion(t *testing.T) {
	names := []string{"Tobren Vask", "Дружина", "O’Hara", "Éowyn"}
	find := func(name string) (string, error) { return Find("character", name, names, Tidy) }
	for typed, want := range map[string]string{
		"tobren\t VASK": "Tobren Vask", "ДРУЖИНА": "Дружина", "o'hara": "O’Hara", "E\u0301owyn": "Éowyn",
	} {
		must.Equal(t, typed, must.Have(find(typed)), want)
	}
	for typed, want := range map[string]string{
		"Tobrin Vask": `there is no character called "Tobrin Vask": did you mean "Tobren Vask"?`,
		"vask":        `there is no character called "vask": did you mean "Tobren Vask"?`,
		"Gandalf":     `there is no character called "Gandalf"`,
	} {
		_, err := find(typed)
		must.Fail(t, err, ErrUnknownName)
		must.Equal(t, typed, err.Error(), want)
	}
}

func TestANameIsNeitherBlankNorOverlong(t *testing.T) {
	must.Fail(t, CheckName("an army", ""), ErrNoName)
	must.Succeed(t, CheckName("an army", strings.Repeat("я", maxName)))
	must.Fail(t, CheckName("an army", strings.Repeat("a", maxName+1)), ErrTooLong)
}

func TestATakenNameGetsTheFirstFreeNumber(t *testing.T) {
	long := strings.Repeat("x", maxName)
	taken := []string{"Orc", "orc 2", "Orc 4", long}
	for name, want := range map[string]string{"Elf": "Elf", "Orc": "Orc 3", "Orc 4": "Orc 3", long: long[2:] + " 2"} {
		must.Equal(t, name, UniqueName(name, taken), want)
	}
}

func TestNumbersAreReadAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]int{"1,200": 1200, "1 200": 1200, "+3": 3, " −2 ": -2, "0": 0} {
		must.Equal(t, text, must.Have(ReadNumber(text)), want)
	}
	for text, kind := range map[string]error{
		"": ErrNotANumber, "1,5": ErrNotANumber, "2.5": ErrNotANumber, "99999999999999999999": ErrOutOfRange,
	} {
		_, err := ReadNumber(text)
		must.Fail(t, err, kind)
	}
}

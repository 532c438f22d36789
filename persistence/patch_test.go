package persistence

import (
	"encoding/json"
	"math/rand/v2"
	"testing"

	"muster/domain/must"
)

func TestAPatchHoldsOnlyWhatDiffers(t *testing.T) {
	const long = `"a long value that would be a waste to repeat"`
	for _, c := range []struct{ from, to, patch string }{
		{`{"a":1,"b":` + long + `}`, `{"a":2,"b":` + long + `}`, `{"a":[2]}`},
		{`{"a":1,"b":` + long + `}`, `{"b":` + long + `,"c":null}`, `{"c":[null],"a":[]}`},
		{`[` + long + `,{"hp":9,"of":` + long + `},3]`, `[` + long + `,{"hp":7,"of":` + long + `}]`, `{"1":{"hp":[7]},"2":[]}`},
		{`{"a":1,"b":2}`, `{"b":2,"a":1}`, ``},
		{`[1,2,3]`, `[4]`, `[[4]]`},
		{`null`, `{}`, `[{}]`},
	} {
		must.Equal(t, "from "+c.from+" to "+c.to, string(diff([]byte(c.from), []byte(c.to))), c.patch)
	}
}

// randomJSON draws on few parts, so that two values have much in common.
func randomJSON(r *rand.Rand, depth int) []byte {
	awkward := []string{
		`null`, `0`, `18446744073709551615`, `""`, `"\\"`, `"\"],{:"`, `"a rather long string, which makes a patch worth having"`,
	}
	if depth == 0 || r.IntN(6) == 0 {
		return []byte(awkward[r.IntN(len(awkward))])
	}
	var members []member
	for _, key := range []string{`"0"`, `""`, `"a:\",b"`, `"c"`} {
		if r.IntN(5) > 0 {
			members = append(members, member{key, randomJSON(r, depth-1)})
		}
	}
	// Objects and arrays alternate by depth, but for one in nine.
	swap := r.IntN(9) / 8
	return joinMembers("{["[(depth+swap)%2], members)
}

func TestAPatchTurnsAnyValueIntoAnyOther(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	for range 500 {
		from, to := randomJSON(r, 3), randomJSON(r, 3)
		patch := diff(from, to)
		got, err := from, error(nil)
		if patch != nil {
			got, err = applyPatch(from, patch)
		}
		if err != nil || !json.Valid(got) || patch != nil && !json.Valid(patch) || canonical(got) != canonical(to) {
			t.Fatalf("%s patched by %s is %s (%v), want %s", from, patch, got, err, to)
		}
	}
}

func TestAPatchThatDoesNotFitIsRefused(t *testing.T) {
	for patch, value := range map[string]string{
		`{"a":{"b":[1]}}`: `{"a":1}`, `{"b":[]}`: `{"a":1}`, `{"2":[1]}`: `[0]`, `7`: `{}`, ``: `{}`,
	} {
		must.Fail(t, errorOf(applyPatch([]byte(value), []byte(patch))), errMismatch)
	}
}

package lang_test

import (
	"fmt"

	"trolls/draw/lang"
)

func Example() {
	words, _ := lang.Parse("bg")
	fmt.Println(lang.English.Number(1759561), words.Say("summary"))
	// Output: 1,759,561 Обобщение
}

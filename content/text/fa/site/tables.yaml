contracts: "قراردادهای {rules}"
round: راند
contract: قرارداد
dealt: پخش
points: "امتیاز منفیِ هر کارت در {rules}"
numbers: "{low} تا {high}"

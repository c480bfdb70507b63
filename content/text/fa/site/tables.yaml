contracts: قرارداد هر راند
round: راند
contract: قرارداد
dealt: کارتِ هر نفر
points: "امتیاز منفیِ هر کارت در {rules}"
own_points: امتیاز منفیِ هر کارت در جمع شما
allowed: مجاز است؟
here: لوبای این سایت
numbers: "{low} تا {high}"
